booked-title = Corrida reservada
booked-starts-in = Começa em { $wait }
booked-here = Presentes: { $here } de { $all }
booked-absent = Ainda não chegou
booked-present = Presente
booked-puzzle = Puzzle definido: { $puzzle }
booked-when-ready = A corrida começa quando todos estiverem aqui e prontos.
booked-on-time = A corrida começa na hora marcada, com quem estiver. Se você sair antes, sua vaga fica guardada.
