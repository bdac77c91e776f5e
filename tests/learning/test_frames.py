"""The render mode "rgb_array"."""

import io

import gymnasium
import numpy as np
from learning.learning_setups import both_games
from moviepy import VideoFileClip
from PIL import Image

import tacta.gymnasium
import tacta.pettingzoo


@both_games
def test_record_video(name, tmp_path):
    options = {"variant": "quick"} if name == "tacta" else {"max_episode_steps": 3}
    table = gymnasium.make(f"tacta/{name.title()}-v1", render_mode="rgb_array", **options)
    table = gymnasium.wrappers.RecordVideo(table, tmp_path / "videos")
    seen, _ = table.reset(seed=0)
    frames, ended, cut = 1, False, False
    while not (ended or cut):
        seen, _, ended, cut, _ = table.step(seen["action_mask"].argmax())
        frames += 1
    last = table.render()
    table.close()
    with VideoFileClip(tmp_path / "videos" / "rl-video-episode-0.mp4") as video:
        assert (video.size, video.n_frames) == ([960, 720], frames)
        assert np.abs(video.get_frame(frames - 1) - last.astype(int)).mean() < 5


def test_a_frame_is_the_seats_picture_fitted_to_one_size():
    table = tacta.gymnasium.env("tactica", players=6, seat=2, render_mode="rgb_array")
    table.reset(seed=0)
    frame = table.render()
    assert (frame.shape, frame.dtype) == ((720, 960, 3), np.uint8)
    picture = np.array(Image.open(io.BytesIO(table.game.png(2, width=960))).convert("RGBA"))
    top, opaque = round((720 - len(picture)) / 2), picture[..., 3] == 255
    assert np.array_equal(frame[top : top + len(picture)][opaque], picture[opaque][:, :3])
