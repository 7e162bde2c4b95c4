/**
 * Components that most games need: {@link dev.orrery.gameplay.TimedDeath}, {@link
 * dev.orrery.gameplay.PrefabSpawner}, {@link dev.orrery.gameplay.Tween} and {@link
 * dev.orrery.gameplay.StateMachine}. Install {@link dev.orrery.gameplay.GameplayModule}.
 */
@NullMarked
package dev.orrery.gameplay;

import org.jspecify.annotations.NullMarked;
