"""Signs that Spanish is being spoken. None of them is also a word of Ambient's other languages."""

NAMES = "spanish/espanol/castellano/spanisch"

REQUESTS = """
    habl* [solo/solamente/en/usted] <language> | <language> por favor
    | . [solo/en/puro] <language> .
"""

REFUSALS = """
    (no/nadie) [aqui] [se/le] (habl*/entiend*/entendemos/se) [nada de | mucho | bien
      | el] <language>
"""

PHRASES = """
    buenos dias | buenas tardes/noches | buen dia | . buenas . | . bueno ? | . digame/diga/mande .
    | por favor | a sus ordenes | un momento | no entiendo | no le entiendo | no hablo | quien habla
    | @start hola/bueno/alo @end | asi es | muchas gracias
"""

# Articles are left out: they are in too many names, such as El Toro and Los Gatos.
WORDS = """
    que/como/cuando/donde/quien/cual/cuanto/esta/estoy/estamos/hay/tengo/tiene/tenemos/puedo/puede
    | podemos/quiere/necesita/usted/yo/nosotros/su/le/se/lo/en/por/para/con/pero/una/muy/bien/si/y
    | hola/gracias/bueno/claro/correcto/perdon/disculpe/habla/llamar/ayudar*/servir*/senor/senora
    | lunes/martes/miercoles/jueves/viernes/sabado/manana/hoy/tarde/dolares/ciento/seria/serian/eso
    | a las | el (lunes/martes/miercoles/jueves/viernes/sabado/domingo)
"""
