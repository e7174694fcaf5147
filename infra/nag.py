"""cdk-nag's AWS Solutions rules, and why each exception is made. Any other finding fails."""

from aws_cdk import Acknowledgment, App, Stack, Validations
from cdk_nag import AwsSolutionsChecks

_ARN = "IAM5[Resource::arn:<AWS::Partition>:{}:<AWS::Region>:<AWS::AccountId>:{}]"
_SOCKETS = "<PhoneLineSocketsC7E99E1B>/live/{}/@connections/*"

# The path of a construct in the stack, a finding in or under it, and the reason.
EXCEPTIONS = [
    ("", "L1", "The bundles are built and compiled for one version, supported until June 2029."),
    ("", "IAM5[Resource::*]", "SendTaskSuccess takes no resource. A test allows * for it alone."),
    (
        "PhoneLine/LineRole",
        _ARN.format("execute-api", _SOCKETS.format("GET")),
        "A socket's id is known only once Twilio has connected.",
    ),
    (
        "CallMachine/StepsRole",
        _ARN.format("execute-api", _SOCKETS.format("POST")),
        "A socket's id is known only once Twilio has connected.",
    ),
    (
        "Alerts/AlertsRole",
        _ARN.format("ses", "identity/*"),
        "The sender is set after the deploy, and SES's sandbox checks the recipient's too.",
    ),
    ("Store/Twilio", "SMG4", "Twilio issues it."),
    ("Store/Anthropic", "SMG4", "Anthropic issues it."),
    ("Store/Alerts", "SMG4", "Amazon's developer console issues it."),
    ("Store/LinkKey", "SMG4", "A new key would break the links that owners hold."),
    ("PhoneLine/Webhooks", "APIG4", "The functions check a signature or a token."),
    ("PhoneLine/Sockets", "APIG4", "The function checks Twilio's signature and the call's token."),
    ("PhoneLine/Stage", "APIG1", "The path of a call's page is its key, and must not be logged."),
    ("PhoneLine/Live", "APIG1", "It needs a role that is set for the whole account and region."),
    ("OAuth", "COG2", "A user has a name and no phone or address. The operator can add a factor."),
    ("OAuth", "COG8", "Threat protection is charged for, and only the operator makes users."),
    ("CallMachine", "SF1", "An execution's own history keeps every event for 90 days."),
    ("CallMachine", "SF2", "That history times each step, and every log line names its call."),
]


def add_checks(app: App, stack: Stack) -> None:
    Validations.of(app).add_plugins(AwsSolutionsChecks(app))
    constructs = {each.node.path: each for each in stack.node.find_all()}
    for path, finding, reason in EXCEPTIONS:
        if (construct := constructs.get(f"{stack.node.path}/{path}".rstrip("/"))) is None:
            continue  # It is optional.
        rule = f"AwsSolutions::AwsSolutions-{finding}"
        Validations.of(construct).acknowledge(Acknowledgment(id=rule, reason=reason))
