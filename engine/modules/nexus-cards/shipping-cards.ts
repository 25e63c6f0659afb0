import type { Kit } from '../../kit.ts';

export const shippingCards: Kit = {};
