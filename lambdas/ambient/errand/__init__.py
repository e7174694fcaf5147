"""What the owner wanted done, which may take several calls and several days. It is pure code.

An errand has one leg for each business or person. It starts calls, waits, and reads how each call
stands from that call's own record. A call's news is only a doorbell, so one that is lost costs a
minute and nothing else.

It holds the one turn to book. Only the call that has the turn may read terms back, and the turn
moves on only when that call has bid again or ended. So an errand makes one booking at most.
"""
