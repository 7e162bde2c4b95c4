package dev.orrery.editor.document;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.input.InputModule;
import dev.orrery.editor.internal.reload.ContextLoader;
import dev.orrery.scene.SceneModule;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One version of the game's code, wired up and ready to create worlds. */
final class Game {
  final Injector injector;

  private final WorldFactory factory;
  private final Consumer<WorldFactory.Builder> arguments;

  /** The loader of reloaded code, or null for the code that the editor started with. */
  private final @Nullable ClassLoader loader;

  Game(List<Module> own, Consumer<WorldFactory.Builder> arguments, @Nullable ClassLoader loader) {
    this.arguments = arguments;
    this.loader = loader;
    List<Module> modules = new ArrayList<>(own);
    modules.addAll(
        List.of(new SceneModule(), new SnapshotModule(), new DrawModule(), new InputModule()));
    injector = ContextLoader.call(loader, () -> Guice.createInjector(modules));
    factory = injector.getInstance(WorldFactory.class);
  }

  HostedWorld host(RunMode mode, Notices notices) {
    return ContextLoader.call(
        loader,
        () -> {
          WorldFactory.Builder builder =
              factory.builder(mode).name(mode == RunMode.EDITOR ? "editor" : "play");
          arguments.accept(builder);
          return new HostedWorld(builder, notices, loader);
        });
  }
}
