"""A game among users.

policies/  what differs from one kind of table to another
seats/     who comes, sits, hosts and goes
timing/    what a table does by itself, and when
moving/    a move's way into the database, and the end of a game
telling/   what each member is sent
"""
