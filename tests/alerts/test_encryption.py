from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec

from alerts import encryption

MESSAGE = b"When I grow up, I want to be a watermelon"
BROWSER = (
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "BTBZMqHH6r4Tts7J_aSIgg",
)


def test_the_worked_example_of_rfc_8291_comes_out_byte_for_byte(monkeypatch):
    secret = int.from_bytes(urlsafe_b64decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw="))
    salt = urlsafe_b64decode("DGv6ra1nlYgDCS1FRnbzlw==")
    monkeypatch.setattr(ec, "generate_private_key", lambda on: ec.derive_private_key(secret, on))
    monkeypatch.setattr(encryption.secrets, "token_bytes", lambda count: salt)
    assert encryption.encrypt(MESSAGE, *BROWSER) == urlsafe_b64decode(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )


def test_each_message_has_a_salt_and_a_key_of_its_own():
    first, second = (encryption.encrypt(MESSAGE, *BROWSER) for _ in range(2))
    assert first[:16] != second[:16]
    assert first[21:86] != second[21:86]
