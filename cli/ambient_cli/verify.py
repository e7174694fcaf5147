"""`ambient verify`: checks an exported call."""

from pathlib import Path
from typing import Annotated

import typer

from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail, print_line


def verify(
    file: Annotated[Path, typer.Argument(help="From `ambient export` or `simulate --export`.")],
) -> None:
    """Check a call's hash chain and its promises. Exits 1 if one is broken, 2 on a bad file.

    \b
    ambient verify call.json
    """
    from ambient.call.audit import audit
    from ambient.call.audit.story import Story
    from ambient.services.exports import Export
    from ambient_simulator.files import BadFileError, read_json

    try:
        export = read_json(file, Export)
    except BadFileError as error:
        fail(error)
    if breaches := audit(export.links, export.head):
        print_line("\n".join(map(str, breaches)))
        raise typer.Exit(NOT_DONE)
    story = Story.read(export.links)
    outcome = story.result.outcome if story.result else "not reported yet"
    lines = [f"The chain of {export.head.length} links is whole, and no promise is broken."]
    lines += [f"Last hash: {export.head.hash}", f"Outcome: {outcome}"]
    if proof := story.booked:
        lines += [f"Read-back: {proof.read_back}", f"Reply: {proof.reply}"]
    print_line("\n".join(lines))
