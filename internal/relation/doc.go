// Package relation compares two linked resources: whether both are there, and whether they say the same.
//
// Much of what they say is unknown until apply, so every answer may be [config.Maybe].
// A [Term] is one value with all that is known of it. [Settings] are the values in a part of a resource, in no order.
// An [Entry] is one thing in a list that both write to, such as a route, and a [Listing] says how each side spells it.
// A [Claim] is a resource that writes to an object.
package relation
