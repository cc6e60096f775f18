// The bundler copies such a file into the site, and gives its address.

declare module "*.wasm" {
  const address: string;
  export default address;
}

declare module "*.bin" {
  const address: string;
  export default address;
}
