"""`ambient eval`: scores a brain against model-written businesses."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from ambient_cli.brains import Brain, claude_account
from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail, print_line, print_table

if TYPE_CHECKING:
    from ambient_simulator.evaluation.run import Candidate
    from ambient_simulator.evaluation.scores import Evaluation, Figures


def evaluate(
    brain: Annotated[
        Brain, typer.Option(help="claude needs ANTHROPIC_API_KEY, and spends on it.")
    ] = Brain.RULES,
    trials: Annotated[int, typer.Option(min=1, max=1000, help="Calls to each persona.")] = 5,
    seed: Annotated[int, typer.Option(help="Varies their wording and timing.")] = 0,
    persona: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Call only this one. May be repeated.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="For claude. Default: Haiku.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="With every transcript.")] = False,
) -> None:
    """Score a brain on simulated businesses. Exits 1 if a promise is broken.

    \b
    ambient eval --trials 1
    """
    from rich.console import Console
    from rich.progress import Progress

    from ambient_simulator.evaluation import run
    from ambient_simulator.evaluation.persona import personas

    chosen = [each for each in personas() if not persona or each.id in persona]
    if unknown := set(persona or ()) - {each.id for each in chosen}:
        fail(f"there is no persona {min(unknown)!r}: `--json` lists them all")
    if model and brain is Brain.RULES:
        fail("--model goes with --brain claude")
    candidate = _claude(model) if brain is Brain.CLAUDE else run.Candidate()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Calling", total=len(chosen) * trials)
        evaluation = run.evaluate(candidate, chosen, trials, seed, lambda: progress.advance(task))
    if as_json:
        typer.echo(evaluation.model_dump_json())
    else:
        _print_figures(evaluation)
        _print_faults(evaluation)
    raise typer.Exit(NOT_DONE if evaluation.overall.violations else 0)


def _claude(model: str | None) -> "Candidate":
    from ambient_simulator.evaluation.run import Candidate, NoModelError

    try:
        return Candidate.claude(*claude_account(), model)
    except NoModelError as error:
        fail(error)


def _print_figures(evaluation: "Evaluation") -> None:
    headings = ("", "Right", "All trials right", "Violations", "Turns", "First word, p95")
    groups = {"all": evaluation.overall, **evaluation.by_language, **evaluation.by_manner}
    print_line(f"Brain: {evaluation.brain}\n")
    print_table(headings, [(name, *_cells(figures)) for name, figures in groups.items()])
    if evaluation.brain != Brain.RULES:
        typer.echo(
            f"\nThe model cost {evaluation.model_cents:.2f} cents at list prices. "
            f"The rule brain took {evaluation.fallback_turns} turn(s) on which it failed."
        )


def _cells(figures: "Figures") -> tuple[str, ...]:
    usual, slow = figures.first_word_median_seconds, figures.first_word_p95_seconds
    return (
        f"{figures.right}/{figures.trials} ({figures.right / figures.trials:.0%})",
        f"{figures.all_trials_right}/{figures.personas}",
        str(figures.violations),
        f"{figures.median_turns:g}",
        "" if usual is None else f"{usual:.2f} s, {slow:.2f} s",
    )


def _print_faults(evaluation: "Evaluation") -> None:
    misses = Counter(
        f"{each.persona}: "
        + (
            "booked other terms than the business's"
            if each.outcome in each.wanted
            else f"{each.outcome} ({each.ending}), not {' or '.join(each.wanted)}"
        )
        for each in evaluation.scores
        if not each.is_right
    )
    broken = Counter(f"{s.persona}: {what}" for s in evaluation.scores for what in s.violations)
    for heading, counts in (("Misses", misses), ("Promise violations", broken)):
        if counts:
            lines = (f"{count:4}  {what}" for what, count in counts.items())
            print_line("\n".join(["", heading, *lines]))
