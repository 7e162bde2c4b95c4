package dev.orrery.scene.spi.state;

/**
 * Where one object came from. Text that does not apply is empty, and such a number is 0.
 *
 * @param object its id in the world
 * @param fileId its id in the scene file
 * @param order its place among the roots when a scene is saved
 * @param scene for a root of a scene, the scene's name
 * @param sceneNumber which load that was, from 1
 * @param prefab for a part of a prefab instance, the prefab's path
 * @param instance the id in the world of that instance's root
 * @param node the object's address in the prefab
 * @param details the ids of its components and what it overrides; empty if there is nothing unusual
 */
public record Link(
    long object,
    long fileId,
    long order,
    String scene,
    long sceneNumber,
    String prefab,
    long instance,
    String node,
    String details) {}
