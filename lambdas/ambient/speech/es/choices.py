"""What the label of a menu's option says, in Spanish."""

from ambient.speech.choices import Kind

RULES = {
    "visit": "cita/citas/reserva/reservas/reservacion*/turno/turnos/visita/mesa",
    "declines": "(no/sin/rechaz*) ... (grab*/encuesta) | no (acepta/autoriza | esta de acuerdo)",
    "change": "cambi*/modific*/cancel*/anul*/reprogram*/reagend*",
}

LANGUAGE = {"es": "espanol/castellano/spanish/spanisch"}

PHRASES = {
    Kind.BARRED: """
        grabad*/grabacion/grabar/acept*/autoriz*/confirm*/encuesta | de acuerdo
        | emergencia*/urgencia*/urgente | (fuga de | olor a) gas | pagar/pago/pagos/abonar
        | comprar/contratar/suscrib*/renovar | (hacer/realizar) un pedido | no llamar | de baja
        | bajas
        | (no | dejar de) recibir ... llamadas | (quit*/elimin*/borr*) ... lista | es correcto
        | (cancel*/cerrar/anular) ... (servicio/cuenta/contrato/suscripcion/poliza/pedido)
    """,
    Kind.DETOUR: """
        repetir/repita/volver/regresar/buzon/directorio/proveedor*/empleo
        | menu (anterior/principal)
        | (escuchar/oir) ... (nuevo/nuevamente | otra vez) | dejar ... mensaje
        | (devolvamos/devolver*/devolucion) [de] [la] llamada | (le/lo) llamemos | catala/catalan
    """,
    Kind.DECLINES: "<declines>",
    Kind.BOOKING: "<visit> | reservar/agendar/programar",
    Kind.CHANGING: "<change> ... <visit> | reprogram*/reagend*",
    Kind.SERVICE: "reparacion*/averia*/mantenimiento/presupuesto* | servicio tecnico",
    Kind.INFORMATION: "(informacion/consultas/informes) . | informacion general",
    Kind.COMPLAINTS: "queja*/reclam*/incidencia*/problema* | (atencion/servicio) al cliente",
    Kind.HOME: "particular*/hogar/residencial*",
    Kind.BUSINESS: "empresa/empresas/negocio/negocios/autonomo*",
    Kind.NEW_CUSTOMER: """
        (nuevo/nuevos) (cliente*/paciente*) | (cliente*/paciente*) nuevo* | no es cliente
    """,
    Kind.EXISTING_CUSTOMER: """
        ya es (cliente/paciente) | @start cliente . | cliente* (actual*/existente*)
    """,
    Kind.OPERATOR: """
        operador*/agente/asesor/representante/recepcion/recepcionista/ejecutivo | una persona
        | (otra/otras/otro/otros/demas) (consulta*/llamadas/asunto*/motivo*/gestion*/cosa)
        | (atencion/servicio) al cliente
    """,
}

EXCEPTIONS = {
    Kind.BARRED: "<declines> | no es [una] (emergencia/urgencia/urgente) | <change> ... <visit>",
    Kind.BOOKING: "<change> [o _] [una/su/la] <visit>",
}

SUBJECTS = {
    "plumbing": "fontaneria/plomeria/desague*/tuberia*",
    "climate": "calefaccion/caldera*/climatizacion | aire acondicionado",
    "electrical": "electricidad/electricista",
    "appliances": "electrodomestico*",
    "repairs": "reparacion*/averia*/tecnico/tecnica",
    "billing": "factura*/cobro*/cargo/cargos/recibo/recibos/reembolso*",
    "refunds": "reembolso*/devolucion*",
    "orders": "pedido*/envio*/entrega*/paquete*",
    "hours": "horario*/direccion/ubicacion",
    "pharmacy": "farmacia/receta*",
    "results": "resultado*/laboratorio",
    "parts": "repuestos/refacciones/recambios",
    "claims": "garantia*/siniestro*",
}
