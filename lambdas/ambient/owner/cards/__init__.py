"""What a screen shows. The Echo's document and the web page are both drawn from a card."""
