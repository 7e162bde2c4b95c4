package dev.orrery.benchmarks.transforms;

import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.WorldBinder;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/** Presenting a frame recomputes every global matrix that a move has outdated. */
class OrreryTree extends WorldSubject {
  private final GameObject[] nodes;
  private final Transform[] moving;
  private int steps;

  OrreryTree(int size, int[] moved) {
    super(WorldBinder::on);
    nodes = new GameObject[size];
    for (int i = 0; i < size; i++) {
      nodes[i] =
          Tree.parent(i) < 0 ? world.createObject("") : nodes[Tree.parent(i)].createChild("");
      nodes[i].transform().setRotationZ(Tree.angle(i));
    }
    moving = Arrays.stream(moved).mapToObj(i -> nodes[i].transform()).toArray(Transform[]::new);
  }

  @Override
  public void step() {
    int step = ++steps;
    for (int i = 0; i < moving.length; i++) {
      moving[i].setPosition(Tree.x(i, step), 1, 2);
    }
    world.update(DT);
    world.present(DT, 1);
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (GameObject node : nodes) {
      values.accept(node.transform().globalX());
      values.accept(node.transform().globalY());
    }
  }

  /** Also turns the roots, by nothing, so that every node needs the whole matrix product. */
  static final class Turned extends OrreryTree {
    Turned(int size) {
      super(size, Tree.all(size));
    }

    @Override
    public void step() {
      for (int root = 0; root < Tree.WIDTH; root++) {
        super.nodes[root].transform().rotateZ(0);
      }
      super.step();
    }
  }
}
