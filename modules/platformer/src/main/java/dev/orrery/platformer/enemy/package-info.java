/** Enemies. Each has its states in its prefab's StateMachine, and what it does in them here. */
@NullMarked
package dev.orrery.platformer.enemy;

import org.jspecify.annotations.NullMarked;
