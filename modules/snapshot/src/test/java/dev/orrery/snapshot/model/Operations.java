package dev.orrery.snapshot.model;

import static dev.orrery.snapshot.model.Model.check;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.Entities;
import dev.orrery.snapshot.model.Model.Node;
import dev.orrery.snapshot.model.Model.Part;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operations that are allowed anywhere. Each changes the model first, then the world. */
final class Operations {
  private static final int MOST_OBJECTS = 16;
  private static final int MOST_PARTS = 4;

  RunMode wantedMode = RunMode.SIMULATION;
  boolean paused;

  private final World world;
  private final Model model;
  private final Mail mail;
  private final Referee referee;
  private final RandomGenerator random;
  private final DataManager<Cast.Mass> masses;
  private int serials;

  Operations(World world, Model model, Mail mail, Referee referee, RandomGenerator random) {
    this.world = world;
    this.model = model;
    this.mail = mail;
    this.referee = referee;
    this.random = random;
    this.masses = world.module(Entities.class).manager(Cast.MASS);
  }

  void performAny() {
    if (model.nodes.isEmpty()) {
      create(null);
      return;
    }
    Node node = pick(model.nodes);
    switch (random.nextInt(24)) {
      case 0, 1 -> create(null);
      case 2, 3 -> create(node);
      case 4 -> destroy(node);
      case 5, 6 -> toggle(node);
      case 7, 8 -> reparent(node, random.nextInt(4) == 0 ? null : pick(model.nodes));
      case 9, 10, 11 -> add(node);
      case 12 -> withPart(node, this::remove);
      case 13, 14 -> withPart(node, this::toggle);
      case 15, 16 -> changeMass(node);
      case 17 -> moveAndTag(node);
      case 18, 19 -> send(node);
      case 20 -> post(node, null);
      case 21, 22 -> withPart(node, part -> post(node, part));
      default -> changeWorld();
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void withPart(Node node, Consumer<Part> operation) {
    if (!node.parts.isEmpty()) {
      operation.accept(pick(node.parts));
    }
  }

  private void create(@Nullable Node parent) {
    if (model.nodes.size() < MOST_OBJECTS) {
      add(
          model.create(
              parent == null ? world.createObject("") : parent.object.createChild(""), parent));
    }
  }

  private void destroy(Node node) {
    model.destroy(node);
    node.object.destroy();
    check(!node.object.isAlive() && world.find(node.id) == null, "destroying takes effect at once");
  }

  private void toggle(Node node) {
    node.enabled = random.nextInt(4) > 0;
    model.noteActivity(node);
    node.object.setEnabled(node.enabled);
  }

  private void reparent(Node node, @Nullable Node parent) {
    GameObject target = parent == null ? null : parent.object;
    if (parent != null && parent.isWithin(node)) {
      check(
          catchThrowable(() -> node.object.setParent(target)) instanceof IllegalArgumentException,
          "a cycle is refused");
    } else if (random.nextBoolean()) {
      model.reparent(node, parent);
      node.object.setParentKeepingLocal(target);
    } else {
      node.x = node.globalX() - (parent == null ? 0 : parent.globalX());
      model.reparent(node, parent);
      node.object.setParent(target);
    }
  }

  private void add(Node node) {
    if (node.parts.size() < MOST_PARTS) {
      Actor actor = node.object.add(pick(Actor.UPDATE_ORDER));
      actor.serial = ++serials;
      model.add(node, actor.serial, actor);
    }
  }

  private void remove(Part part) {
    model.remove(part);
    part.actor.destroy();
  }

  private void toggle(Part part) {
    part.enabled = random.nextInt(4) > 0;
    model.noteActivity(part);
    part.actor.setEnabled(part.enabled);
  }

  private void changeMass(Node node) {
    if (node.losingMass) {
      return;
    }
    if (random.nextInt(3) > 0) {
      node.mass = random.nextInt(100);
      masses.add(node.id, new Cast.Mass(node.mass));
      return;
    }
    node.mass = null;
    node.losingMass = true;
    try {
      masses.remove(node.id);
    } finally {
      node.losingMass = false;
    }
  }

  private void moveAndTag(Node node) {
    node.x = random.nextInt(-9, 10);
    node.object.transform().setPosition(node.x, 0);
    node.tagged = !node.tagged;
    if (node.tagged) {
      node.object.addTag(Cast.MARKED);
    } else {
      node.object.removeTag(Cast.MARKED);
    }
  }

  private void send(Node node) {
    List<Node> targets = new ArrayList<>();
    switch (random.nextInt(3)) {
      case 0 -> mail.send(List.of(node), false, node.object::send);
      case 1 -> {
        node.inPreOrder(targets::add);
        mail.send(targets, false, node.object::sendDown);
      }
      default -> {
        Stream.iterate(node, Objects::nonNull, at -> at.parent)
            .filter(at -> at.parts.stream().anyMatch(Part::isActive))
            .findFirst()
            .ifPresent(targets::add);
        mail.send(targets, true, node.object::sendUp);
      }
    }
  }

  private void post(Node node, @Nullable Part part) {
    int delay = random.nextInt(4);
    Mail.Note note = mail.post(node, part, world.clock().time() + delay);
    if (part == null) {
      node.object.post(note, delay);
    } else {
      part.actor.post(note, delay);
    }
  }

  private void changeWorld() {
    int choice = random.nextInt(16);
    if (choice == 0) {
      emptyWith(world::clear);
    } else if (choice < 8) {
      wantedMode = random.nextInt(3) == 0 ? RunMode.EDITOR : RunMode.SIMULATION;
      world.setRunMode(wantedMode);
    } else {
      paused = random.nextInt(4) == 0;
      world.setPaused(paused);
    }
  }

  void emptyWith(Runnable clearOrClose) {
    referee.clearing++;
    try {
      clearOrClose.run();
    } finally {
      model.followClearing();
      referee.clearing--;
    }
  }
}
