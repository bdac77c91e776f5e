# shellcheck shell=bash
# Sourced by the scripts that need a program from conda-forge.

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  local conda
  [[ -d $1/conda-meta ]] && return
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "To fetch $2, install micromamba (https://mamba.readthedocs.io), mamba or conda." >&2
    return 1
  fi
  echo "Fetching $2 from conda-forge."
  "$conda" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
