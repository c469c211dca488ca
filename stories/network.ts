/** A story's `beforeEach`, which makes a content file slow or missing until the story is left. */
export function answerFetch(file: string, answer: 'never' | 'missing') {
  return (): (() => void) => {
    const realFetch = window.fetch;
    window.fetch = async (address, options) => {
      if (!String(address).endsWith(file)) {
        return realFetch(address, options);
      }
      return answer === 'missing'
        ? new Response(null, { status: 404 })
        : new Promise(() => undefined);
    };
    return () => {
      window.fetch = realFetch;
    };
  };
}
