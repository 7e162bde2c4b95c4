package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Piece;
import org.dyn4j.geometry.Vector2;

/**
 * Where a piece of a character is stopped by another.
 *
 * @param distance how far it gets along its way
 * @param normal from the other piece to the character
 */
public record Hit(Piece own, Piece other, double distance, Vector2 point, Vector2 normal) {}
