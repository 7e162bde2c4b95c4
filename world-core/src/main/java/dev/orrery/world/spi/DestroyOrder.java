package dev.orrery.world.spi;

import dev.orrery.world.SavedAs;

/** The message that {@code destroyLater} and {@code destroyAfter} post. No handler gets it. */
@SavedAs("orrery:destroy")
public record DestroyOrder() {}
