package dev.orrery.editor.document;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.input.InputModule;
import dev.orrery.scene.SceneModule;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.RunMode;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the parts of a document share: its worlds, notices and listeners. */
final class Session {
  final Project project;
  final Injector injector;
  final WorldFactory factory;
  final Notices notices = new Notices();
  final List<Consumer<Document.Aspect>> listeners = new ArrayList<>();
  final List<Runnable> reloadListeners = new ArrayList<>();

  HostedWorld edited;
  @Nullable HostedWorld playing;

  Session(Project project) {
    this.project = project;
    List<Module> modules = new ArrayList<>(project.modules);
    modules.addAll(
        List.of(new SceneModule(), new SnapshotModule(), new DrawModule(), new InputModule()));
    injector = Guice.createInjector(modules);
    factory = injector.getInstance(WorldFactory.class);
    edited = host(RunMode.EDITOR);
  }

  HostedWorld host(RunMode mode) {
    WorldFactory.Builder builder =
        factory.builder(mode).name(mode == RunMode.EDITOR ? "editor" : "play");
    project.worlds.accept(builder);
    return new HostedWorld(builder, notices);
  }

  HostedWorld shown() {
    return playing == null ? edited : playing;
  }

  void tell(Document.Aspect aspect) {
    List.copyOf(listeners).forEach(listener -> listener.accept(aspect));
  }
}
