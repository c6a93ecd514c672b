booked-title = Reserviertes Rennen
booked-starts-in = Start in { $wait }
booked-here = { $here } von { $all } da
booked-absent = Noch nicht da
booked-present = Da
booked-puzzle = Ein festgelegtes Rätsel: { $puzzle }
booked-when-ready = Das Rennen startet, sobald alle da und bereit sind.
booked-on-time = Das Rennen startet pünktlich, egal wer da ist. Gehst du vorher, bleibt dein Platz reserviert.
