from django.dispatch import Signal

#: Sent with `tournament` and its `entries`, each with a `place`, in the transaction that ends it.
tournament_finished = Signal()
