"""Stand-ins for all that lies between Ambient and a business: API Gateway, Twilio, a person."""
