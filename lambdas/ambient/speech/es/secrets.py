"""The Spanish words around a secret's value, and around numbers that are no secret."""

from ambient.speech.secrets import SecretWords

WORDS = SecretWords(
    secret="codigo(?: de (?:verificacion|seguridad|acceso|un solo uso|la \\w+))?|nip|clave|clabe"
    "|(?<!con )tarjeta(?: de (?:credito|debito))?"
    "|dni|d n i|nie|nif|curp|seguro social|seguridad social"
    "|pasaporte|combinacion|numero secreto",
    password="contrasenas?|clave secreta",
    harmless="(?:codigo|clave) (?:postal|promocional|de (?:area|error|descuento|confirmacion"
    "|reserva|referencia|pedido|seguimiento))|caso|pedido|reserva|reservacion|confirmacion"
    "|referencia|folio|incidencia|expediente|localizador|cuenta|factura|cliente|telefono|movil"
    "|celular|direccion|precio|importe|llame\\w* al",
    is_="es|era|seria|sera|son",
    link="el|la|numero|pues|este|si|claro|termina|terminada|empieza|en|por|con|mire",
    no_value="obligatoria|necesaria|incorrecta|correcta|la|el|un|una|de|para|su|mi|muy|privada|que"
    "|personal|secreta|algo|lo",
    new_clause="y|pero|gracias|vale|para|por|cuando",
    before_figure="las|cuesta|calle \\w+|avenida \\w+",
    after_figure="dolares|pesos|centimos|centavos|por ciento|minutos|horas|dias|semanas|meses|anos"
    "|digitos|cifras|personas|en total|de la (?:manana|tarde|noche)",
)
