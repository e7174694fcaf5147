"""One phone call, as pure code.

A call is a record (`record.Call`) that steps move along. A step is a function of the record and
of what it is given: the time, the events that have arrived, a brain's proposal. It returns the
new record, the effects to perform and the name of the next step. It does no I/O and reads no
clock, so a whole call runs in memory as it does on AWS.

`flow.FLOW` is the one table of steps and of where each may lead. The state machine, its diagram
and the in-memory driver of the tests are all made from it.

The phone line is disorderly: frames come late, twice and out of order. So events are not
commands. `intake` folds each into the record as evidence, by the time at which it reached us, and
the steps decide from the evidence as a whole. Where the evidence is unclear, Ambient asks again.

A brain only proposes. Offering money, accepting terms and announcing a booking are fixed lines
that code chooses. Everything heard and said also goes into a hash-chained log, and `audit`, which
shares no state with the steps, must find the promises kept in it before anything is booked.
"""
