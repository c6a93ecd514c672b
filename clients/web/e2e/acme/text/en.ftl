tagline = Welcome to { product }, from Acme.
refusal-room-not-found = Acme has no such room.
