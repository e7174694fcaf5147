"""`make screenshots`: the README's picture, and every card on every device in `.build/screens`."""

from pathlib import Path

from tests.clients.demo import Demo, chromium, running_demo

ROOT = Path(__file__).parents[2]
DEVICES = (
    "Echo Spot",
    "Echo Show 5",
    "Echo Show 10",
    "Echo Show 15",
    "Echo Show 15, upright",
    "Fire TV",
    "Echo Show 8",
)


def on_every_device(demo, card, text, opening=None):
    for device in DEVICES:
        demo.choose(device=device)
        demo.page.wait_for_timeout(500)
        if opening:
            demo.say(opening, "")
        demo.sees(text)
        demo.page.wait_for_timeout(300)
        demo.page.locator("#frame").screenshot(path=ROOT / f".build/screens/{card} {device}.png")


def main():
    with running_demo() as url, chromium() as browser:
        demo = Demo(browser, url, height=1040, color_scheme="light")
        on_every_device(demo, "home", "Who should I call?")
        on_every_device(demo, "form", "business called?", "ask ambient to save a contact")
        demo.choose(speed="10")
        demo.say("ask ambient to call Joe's Plumbing to fix the kitchen sink, under 150", "Calling")
        demo.pick("Book $180", "Offer $150")
        demo.sees("Book $160")
        demo.choose(speed="1")
        on_every_device(demo, "question", "Book $160")
        demo.page.fill("#fool-words", "Yes, plus parts.")
        demo.page.wait_for_timeout(1500)
        demo.page.screenshot(path=ROOT / "docs/demo.png")
        demo.page.click("#theme")
        demo.page.screenshot(path=ROOT / ".build/screens/dark.png")
        with demo.context.expect_page() as opened:
            demo.page.get_by_text("Open the link").last.click()
        opened.value.set_viewport_size({"width": 390, "height": 900})
        opened.value.screenshot(path=ROOT / ".build/screens/link.png")
        opened.value.close()
        demo.tap("Book $160")
        demo.hears("Thanks for holding. So that's")
        on_every_device(demo, "live", "Hang up")
        demo.choose(speed="10")
        demo.sees("Hear them say yes")
        on_every_device(demo, "result", "Hear them say yes", "ask ambient for the proof")


if __name__ == "__main__":
    main()
