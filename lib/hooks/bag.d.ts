/** What a hook has had in its hands, and so may hold anything. No other layer has a reason for this type. */
export type Bag = Record<string, any>;
