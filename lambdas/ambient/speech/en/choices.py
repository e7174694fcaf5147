"""What the label of a menu's option says, in English."""

from ambient.speech.choices import Kind

# A job and a label may share these and have nothing to do with each other.
COMMON = """
    about with from that this have your their what when whether they them need want call calls
    calling book make other please service would like there speak
"""

RULES = {
    "visit": "appointment*/reservation*/booking*/visit/visits/table",
    "not": "not/dont/without/no/decline/refuse/skip/stop/disable | opt out | turn off",
    "recording": "record*/monitor*/survey*/feedback",
    "declines": "<not> ... <recording> | (not/dont) [wish/want to] (consent/agree)",
    "change": "reschedul*/rebook*/chang*/cancel*/move/modify/amend",
}

LANGUAGE = {"en": "english/ingles/englisch"}

PHRASES = {
    Kind.BARRED: """
        recorded/recording/consent*/agree*/accept*/authori*/approve/confirm*/verify/survey
        | emergenc*/urgent/911/ambulance | life threatening | smell gas | gas leak/odor | on call
        | pay/paying/payment/payments/prepay/autopay/donat* | card details
        | buy/buying/purchase/upgrade/subscribe/renew/enroll/enrol/activate | sign up
        | special offer
        | (place/make) [a/an] [new] order | to order | @start order [a/an/now/new] [_] .
        | (do not | dont | no) call | (removed/remove/off) ... list | opt in/out | unsubscribe
        | stop [receiving] [these/our/future] calls
        | (cancel*/close/end/terminate/disconnect/stop/suspend) ...
          (service/services/account/subscription/membership/plan/policy/contract/order/card)
        | @start (cancel/cancellations/cancelations) . | terminations/disconnections
        | (is/thats) (correct/right) | @start yes . | (are/youre) [a] [real] (human/person)
        | not a robot
    """,
    Kind.DETOUR: """
        repeat*/replay/again/previous/callback/voicemail/directory/fax/rerecord/erase/delete
        | main menu | go back | start over | call [you] back | (return/returned) call
        | leave ... message
        | (keep/hold/save) your place | hang up | end (this/the) call | by name | extension | text
        | (vendor*/supplier*/careers/employment/jobs/media/investor*) | voice mail
        | (calling from | are) a (doctor*/physician*/pharmacy/hospital/provider)
        | @start (doctor/physician/provider) [or _] .
        | (french/francais/mandarin/chinese/vietnamese)
    """,
    Kind.DECLINES: "<declines>",
    Kind.BOOKING: "<visit> | book/schedule/scheduling/reserve | (request/arrange) service",
    Kind.CHANGING: """
        <change> ... <visit> | reschedul* | existing <visit> | (change/modify) or cancel
    """,
    Kind.SERVICE: "service/repair/repairs/maintenance/dispatch/estimate*/quote*",
    Kind.INFORMATION: "general | (questions/inquiries/enquiries/information) . | front desk",
    Kind.COMPLAINTS: """
        complain*/dispute*/problem*/issue/issues/support | customer (service/care/relations)
    """,
    Kind.HOME: "residential/home/homeowner*/household/personal/domestic",
    Kind.BUSINESS: "business/commercial/corporate/wholesale/contractor*/fleet",
    Kind.NEW_CUSTOMER: "new (customer*/patient*/client*/service/account*/<visit>)",
    Kind.EXISTING_CUSTOMER: """
        (existing/current/returning/established) _ | already (a/have) | your account
    """,
    Kind.OPERATOR: """
        operator/representative*/agent/associate/receptionist/reception/advisor/adviser/someone
        | (all/any) other | (anything/everything/something) else | other (calls/questions/inquiries)
        | front desk | (live/real/a) person | staff | team member | member of | be connected
        | customer (service/care) | @start other .
    """,
}

EXCEPTIONS = {
    Kind.BARRED: """
        <declines> | (non | not [a/an] [medical]) (emergenc*/urgent) | nonemergency
        | (question*/problem*/issue*/dispute/refund/return) (about/with/on/a/of) [a/your] [recent]
          (payment*/purchase)
        | <change> ... [service] <visit> | order status | recorded (information/hours)
        | confirm [,] [or] (reschedule/change/cancel) ... <visit>
        | (schedule/make/book/change/reschedule/cancel) [,] [or] confirm
    """,
    Kind.BOOKING: "(<change>/existing) [or _] [a/an/your/the] [existing] <visit>",
    Kind.SERVICE: "customer service | new service",
    Kind.BUSINESS: "business (hours/office)",
}

SUBJECTS = {
    "plumbing": "plumb*/sink/toilet/drain*/faucet/tap/pipe*/leak*/sewer/shower | water heater",
    "climate": "heating/cooling/hvac/furnace/boiler/thermostat/ac | air condition* | heat pump",
    "electrical": "electric*/outlet*/wiring/breaker/socket*",
    "appliances": "appliance*/fridge/refrigerator/dishwasher/washer/dryer/oven | washing machine",
    "repairs": "repair*/fix/broken/fault*/technical/tech/outage* | not working",
    "billing": "bill/bills/billing/billed/invoice*/charge*/overcharg*/refund*/statement*",
    "refunds": "refund*/returns/return/exchange* | money back",
    "orders": "order/orders/deliver*/shipping/shipment*/package*/parcel*/tracking",
    "hours": "hours/open/opening/close/closing/directions/location*/address",
    "pharmacy": "pharmac*/prescription*/refill*/medication*/medicine",
    "results": "results/lab",
    "parts": "parts",
    "claims": "claim/claims/warranty/insurance",
    "grooming": "groom*",
    "takeaway": "takeout/takeaway/catering | take out",
}
