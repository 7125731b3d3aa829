"""Pictures and sounds for a game's folder, in colours that Skid's own art never has."""

import json
import wave

from pygame import SRCALPHA, Surface, image, mask

PINK, LIME, CYAN = (255, 0, 255), (1, 255, 1), (0, 255, 254)


def write_row(path, colours=(PINK,), size=(20, 20)):
    path.parent.mkdir(parents=True, exist_ok=True)
    row = Surface((size[0] * len(colours), size[1]), SRCALPHA)
    for number, colour in enumerate(colours):
        row.fill(colour, (number * size[0], 0, *size))
    image.save(row, path)
    return path


def write_sheet(path, colours, tags, durations=None, size=(20, 20)):
    """`tags` maps each name to its first and last frame, and perhaps a dict of more."""
    write_row(path, colours, size)
    box = dict(zip("wh", size, strict=True))
    frames = {
        f"{path.stem} {number}.aseprite": {
            "frame": {"x": number * size[0], "y": 0, **box},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, **box},
            "sourceSize": box,
            "duration": duration,
        }
        for number, duration in enumerate(durations or [100] * len(colours))
    }
    listed = [
        {"name": name, "from": first, "to": last, "direction": "forward", **dict(*more)}
        for name, (first, last, *more) in tags.items()
    ]
    data = {"frames": frames, "meta": {"frameTags": listed}}
    path.with_suffix(".json").write_text(json.dumps(data, indent=1))
    return data


def write_wav(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(b"\0\x10" * round(22050 * seconds))
    return path


def patches(picture, colour):
    """The box round each patch of this colour. Smooth scaling may dim it a little."""
    return mask.from_threshold(picture, colour, (8, 8, 8, 255)).get_bounding_rects()
