<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>examples</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>breakout</artifactId>
  <description>Breakout in Swing, with an overlay that shows the loop at work.</description>

  <properties>
    <main.class>dev.loopsmith.examples.breakout.Desktop</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-runtime</artifactId>
    </dependency>
    <!-- Only so that the plugins are in their folder before the demo runs. -->
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>plugin-halving</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>plugin-agrona</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-wait-native</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <properties>
        <loopsmith.plugins>${plugin.folder}</loopsmith.plugins>
        <loopsmith.wait/>
        <loopsmith.trace/>
        <loopsmith.record/>
        <loopsmith.replay/>
        <loopsmith.verify/>
        <loopsmith.history/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${session.executionRootDirectory}</workingDirectory>
                  <arguments>
                    <argument>-Dloopsmith.plugins=${loopsmith.plugins}</argument>
                    <argument>-Dloopsmith.wait=${loopsmith.wait}</argument>
                    <argument>-Dloopsmith.trace=${loopsmith.trace}</argument>
                    <argument>-Dloopsmith.record=${loopsmith.record}</argument>
                    <argument>-Dloopsmith.replay=${loopsmith.replay}</argument>
                    <argument>-Dloopsmith.verify=${loopsmith.verify}</argument>
                    <argument>-Dloopsmith.history=${loopsmith.history}</argument>
                    <argument>-jar</argument>
                    <argument>${project.build.directory}/breakout.jar</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
