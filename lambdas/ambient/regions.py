"""Where Alexa can reach a skill's function. Synthesis and `ambient setup` both hold to it."""

ALEXA_REGIONS = ("us-east-1", "us-west-2", "eu-west-1", "ap-northeast-1")
