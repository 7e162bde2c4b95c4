package dev.orrery.benchmarks.transforms;

import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.math.Matrix4;
import dev.orrery.benchmarks.workload.Subject;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

final class LibgdxTree implements Subject {
  private final Node[] nodes;
  private final Node[] moving;
  private int steps;

  LibgdxTree(int size, int[] moved) {
    nodes = new Node[size];
    for (int i = 0; i < size; i++) {
      nodes[i] = new Node();
      nodes[i].rotation.setFromAxisRad(0, 0, 1, Tree.angle(i));
      if (Tree.parent(i) >= 0) {
        nodes[Tree.parent(i)].addChild(nodes[i]);
      }
    }
    moving = Arrays.stream(moved).mapToObj(i -> nodes[i]).toArray(Node[]::new);
  }

  @Override
  public void step() {
    int step = ++steps;
    for (int i = 0; i < moving.length; i++) {
      moving[i].translation.set(Tree.x(i, step), 1, 2);
    }
    for (int root = 0; root < Tree.WIDTH; root++) {
      nodes[root].calculateTransforms(true);
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Node node : nodes) {
      values.accept(node.globalTransform.val[Matrix4.M03]);
      values.accept(node.globalTransform.val[Matrix4.M13]);
    }
  }
}
