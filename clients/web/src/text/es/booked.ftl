booked-title = Carrera reservada
booked-starts-in = Empieza en { $wait }
booked-here = Presentes: { $here } de { $all }
booked-absent = Aún no llega
booked-present = Presente
booked-puzzle = Puzle fijado: { $puzzle }
booked-when-ready = La carrera empieza cuando todos estén aquí y listos.
booked-on-time = La carrera empieza a su hora, esté quien esté. Si sales antes, conservas tu plaza.
