"""One optimised build of the C++ code, with a static library, for the long tests to share."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "build" / "native"


def built(target):
    options = ["-DTACTA_TESTS=ON", "-DBUILD_SHARED_LIBS=OFF"]
    subprocess.run(["cmake", "-S", ROOT, "-B", FOLDER, *options], check=True)
    subprocess.run(["cmake", "--build", FOLDER, "--target", target, "-j2"], check=True)
    return FOLDER
