"""`skid measure` at the terminal."""

import math
from argparse import Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path

from game import program
from game.cli.console import ANSWER_IS_NO, DONE, show_json, tell
from game.cli.options import options_of, tell_user_file
from game.cli.outputs import CONSTANTS_HEADER, check_outputs
from game.config.layers import USER_FILE, defaults, resolve
from game.config.values import Value, spell
from game.files import write_whole
from game.loading.loader import read_user_file
from game.tools.measure.figures import FIGURES, measure, table
from game.tools.measure.plot import plot
from game.tools.measure.wants import constants_for, is_close, read_wants
from game.tools.render import save_png


def run(arguments: Namespace) -> int:
    options, wants = options_of(arguments), read_wants(arguments.want)
    user_file = options.config or (program.path.parent if program.path else Path()) / USER_FILE
    config = resolve(read_user_file(user_file, options), options.flags)
    check_outputs([arguments.plot, arguments.output], [user_file])
    tell_user_file(user_file)

    found = constants_for(config, wants)
    config = config.changed(found)
    results = measure(config)
    # With all that the preset, the user's file and --set have changed, so that they stand alone.
    constants = {k: v for k, v in config.values.items() if k in found or v != defaults()[k]}
    toml = list(_as_toml(constants, {name: results[name] for name in wants or results}))
    if arguments.output:
        write_whole(arguments.output, "".join(f"{line}\n" for line in toml).encode())
    if arguments.plot:
        save_png(plot(config), arguments.plot)
    if arguments.json:
        plain = {key: "inf" if value == math.inf else value for key, value in constants.items()}
        show_json({**results, **({"constants": plain} if wants else {})})
    else:
        print(*(toml if wants else table(results)), sep="\n")

    missed = [name for name, wanted in wants.items() if not is_close(name, results[name], wanted)]
    for name in missed:
        tell(
            f"no constants were found that give {name} = {wants[name]:g}; the nearest are shown. "
            f"It is set by {' and '.join(FIGURES[name].keys)}: ask for another value, or "
            "change another key."
        )
    return ANSWER_IS_NO if missed else DONE


def _as_toml(constants: Mapping[str, Value], results: Mapping[str, float | None]) -> Iterator[str]:
    yield CONSTANTS_HEADER
    yield from (f"# {line}" for line in table(results))
    for section in dict.fromkeys(key.partition(".")[0] for key in constants):
        yield f"\n[{section}]"
        for key, value in constants.items():
            if key.startswith(f"{section}."):
                yield f"{key.partition('.')[2]} = {spell(value)}"
