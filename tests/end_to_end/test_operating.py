"""Who may use a stack, the switch, and how long things are kept."""

from datetime import timedelta

import pytest

from ambient.handlers import skill
from ambient.services.deployment import Deployment
from ambient.services.settings import Setting
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.simulation import simulation
from tests.support import ASK, NOW, scenario, to_the_end, until_asked


def everything(house):
    return house.cloud.table.client.scan(TableName=house.cloud.table.name)["Items"]


def test_the_switch_stops_all_dialling(house):
    Deployment(house.cloud.table).set_dialling(is_on=False)
    assert "switched dialling off" in house.device.say(ASK)
    assert (to_the_end(house).outcome, house.cloud.carrier.calls) == ("refused", [])


@pytest.mark.parametrize(("allowed", "is_owner_in"), [("", True), ("someone-else", False)])
def test_only_allowed_accounts_can_use_it(house, allowed, is_owner_in):
    environment = {**house.cloud.environment, Setting.ALLOWED_ACCOUNTS: allowed}
    object.__setattr__(house.cloud, "skill", skill.build(environment, house.cloud.timeline.now))
    assert "isn't open to your account" in EchoDevice(house.cloud, "stranger").say("open Ambient")
    assert house.device.say(ASK).startswith("Calling") == is_owner_in


def test_with_no_list_the_first_account_keeps_the_stack(house):
    house.cloud.table.delete_partition(f"HOUSEHOLD#{house.household}")
    deployment = Deployment(house.cloud.table)
    assert [deployment.admits_as_the_first(each) for each in "aba"] == [True, False, True]


def test_the_first_account_can_disable_the_skill_and_come_back_under_a_new_id(house):
    cloud = house.cloud
    cloud.table.delete_partition(f"HOUSEHOLD#{house.household}")
    environment = {**cloud.environment, Setting.ALLOWED_ACCOUNTS: ""}
    object.__setattr__(cloud, "skill", skill.build(environment, cloud.timeline.now))
    before, after, stranger = (EchoDevice(cloud, each) for each in ("before", "after", "stranger"))
    assert "set you up" in before.say("open Ambient")
    stranger.send({"type": "AlexaSkillEvent.SkillDisabled"})
    assert "isn't open to your account" in after.say("open Ambient")
    before.send({"type": "AlexaSkillEvent.SkillDisabled"})
    assert "set you up" in after.say("open Ambient")
    assert "isn't open to your account" in stranger.say("open Ambient")


def test_all_that_holds_a_calls_words_expires_and_an_opt_out_does_not():
    with simulation(scenario(turns=["Stop calling us."]).but(settings={"keep_days": 7})) as house:
        house.run()
        last = (NOW + timedelta(days=7, minutes=1)).timestamp()
        of_the_call = [each for each in everything(house) if each["pk"]["S"].startswith("CALL#")]
        assert len(of_the_call) > 3
        assert all(int(each["expires"]["N"]) <= last for each in of_the_call)
        assert not any(
            "Stop calling" in str(each) for each in everything(house) if "expires" not in each
        )


@pytest.mark.parametrize("how", ["by voice", "by disabling the skill"])
def test_erasing_ends_the_call_and_leaves_only_opt_outs(house, how):
    house.cloud.carrier.text_in("+14155550177", "STOP")
    until_asked(house)
    if how == "by voice":
        assert "Shall I go ahead?" in house.device.say("ask Ambient to delete my data")
        house.device.say("yes")
    else:
        house.device.send({"type": "AlexaSkillEvent.SkillDisabled", "body": {}})
    house.cloud.pass_seconds(60)
    assert house.cloud.carrier.calls[0].is_over
    left = {
        each["sk"]["S"] for each in everything(house) if not each["pk"]["S"].startswith("SOCKET")
    }
    assert left == {"OPT_OUT", "LINE_TYPE"}
