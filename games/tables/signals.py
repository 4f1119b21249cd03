"""How a tournament's table reaches its director, of whom it knows nothing else."""

from django.dispatch import Signal

#: Sent with `live`, under its lock, when a hand has ended or someone has gone.
chips_settled = Signal()
#: Sent with `table_id` and `group`, outside any transaction, in place of the next deal.
deal_due = Signal()
