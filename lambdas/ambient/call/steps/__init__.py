"""The steps of a call, grouped by its stages. Each is `(Call, Given) -> Move`."""
