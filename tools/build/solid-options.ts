/**
 * Solid would wrap `a && b` in a prop in a memo, made each time that the prop is read. Read in an
 * event handler, that memo has no owner: it lives on after its component, and throws on stale data.
 */
export const SOLID_OPTIONS = { wrapConditionals: false };
