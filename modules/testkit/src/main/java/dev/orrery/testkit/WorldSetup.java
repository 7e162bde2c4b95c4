package dev.orrery.testkit;

import com.google.inject.Module;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.function.Consumer;

/** What the worlds of a {@link WorldExtension} are made of. */
record WorldSetup(
    List<Module> modules,
    List<Class<?>> mocked,
    RunMode mode,
    float delta,
    Consumer<WorldFactory.Builder> arguments) {}
