package dev.orrery.world.spi;

import dev.orrery.world.SavedAs;

/** The post by which an object is destroyed later. No handler gets it. */
@SavedAs("orrery:destroy")
public record DestroyOrder() {}
