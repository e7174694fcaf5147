"""The phone line: Twilio Calls to dial and hang up, ConversationRelay to speak and listen."""
