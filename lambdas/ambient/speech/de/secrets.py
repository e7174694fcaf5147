"""The German words around a secret's value, and around numbers that are no secret."""

from ambient.speech.secrets import SecretWords

WORDS = SecretWords(
    secret="(?:sicherheits|bestatigungs|verifizierungs|einmal|zugangs|freischalt|alarm|tur|tor|sms"
    "|zahlen|pin)code|tan|geheim(?:zahl|nummer)|(?:karten)?pruf(?:ziffer|nummer)"
    "|(?<!mit )(?:kredit)?karten?(?: ?nummer)?|steuer ?(?:id|identifikationsnummer|nummer)"
    "|(?:identifikations|sozialversicherungs|ausweis|personalausweis|pass)nummer",
    password="(?:einmal)?passwort|kennwort",
    harmless="(?:vorgangs|ticket|auftrags|bestell|buchungs|referenz|kunden|konto|rechnungs|fall"
    "|bearbeitungs|bestatigungs|reservierungs|telefon|handy|ruf|haus|sendungs) ?nummer|aktenzeichen"
    "|(?:fehler|rabatt|gutschein|buchungs) code|postleitzahl|plz|vorwahl|durchwahl|adresse|preis",
    is_="ist|lautet|war|ware|heisst",
    link="die|der|das|nummer|also|ja|ahm|endet|beginnt|auf|mit",
    no_value="nicht|falsch|richtig|erforderlich|notig|abgelaufen|geheim|das|der|die|ein|eine|ihr"
    "|ihre|auf|im|zu|leider|fur|noch|denn|mir|uns",
    new_clause="und|aber|danke|bitte|dann|wenn",
    before_figure="(?<=\\w )um|gegen|bis|kostet|\\w*(?:strasse|weg|platz|allee|gasse)",
    after_figure="uhr|euro|franken|prozent|minuten|stunden|tagen?|wochen|monaten?|jahren?"
    "|stellig\\w*|stellen|ziffern|personen|insgesamt",
)
