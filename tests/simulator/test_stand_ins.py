import pytest

from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.carrier.relay import Options, Relay
from ambient_simulator.scenario import Business
from ambient_simulator.timeline import Timeline
from tests.support import NOW, PLUMBER


class Line:
    def __init__(self, **script):
        self.timeline, self.frames, self.said = Timeline(NOW), [], []
        narrate = lambda speaker, words: self.said.append(words)  # noqa: E731
        business = Business(**PLUMBER | {"greeting": []} | script)
        self.business = ScriptedBusiness(business, self.timeline, narrate)
        self.relay = Relay(self.timeline, self.frames.append, self.business, Options())
        self.business.pick_up(self.relay, self.relay.close)

    def run(self, steps=1000):
        while steps and self.timeline.run_next():
            steps -= 1
        return [frame.get("value") or frame["type"] for frame in self.frames]


def test_a_clean_line_reports_each_clause_after_it_has_played():
    line = Line()
    line.relay.receive({"type": "text", "token": "Hello there, Joe."})
    assert line.run() == ["on", " Hello there,", " Joe.", "off"]


@pytest.mark.parametrize(("interruptible", "heard"), [(True, 4), (False, 8)])
def test_barging_in_drops_what_is_queued(interruptible, heard):
    line = Line(turns=[{"over": "Okay."}])
    line.relay.receive({"type": "text", "token": "a b c d e f g h", "interruptible": interruptible})
    assert ("interrupt" in line.run()) is interruptible
    assert len(line.business.heard[0].split()) == heard


def test_a_menu_repeats_until_it_gets_its_key():
    line = Line(greeting=["Press two.", {"key": "2"}, "Thanks."])
    line.timeline.after(3, lambda: line.relay.receive({"type": "sendDigits", "digits": "1"}))
    line.timeline.after(18, lambda: line.relay.receive({"type": "sendDigits", "digits": "2"}))
    line.run()
    assert (line.said, line.business.keys) == (["Press two."] * 3 + ["Thanks."], "12")
