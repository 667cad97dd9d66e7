/** A file that the bundler takes in as a string. */
declare module "*.txt" {
  const text: string;
  export default text;
}
