// Requests to `fourways mark`. Addresses are relative, so each carries the token in the path.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export const CONFLICT = 409;

export async function request(address, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(address, options).catch(() => {
    throw new Refusal("The server has stopped. Run `fourways mark` again: earlier marks are safe.");
  });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response;
}

export const json = async (address, body) => (await request(address, body)).json();
