package dev.orrery.scene.internal.origin;

import dev.orrery.scene.file.Problem;
import java.util.List;

/**
 * One load of a scene, as its roots remember it.
 *
 * @param number counts a world's loads, from 1
 */
public record LoadedScene(String name, long number, List<Problem> warnings) {}
