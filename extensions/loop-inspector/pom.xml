<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>loopsmith</artifactId>
    <version>0.4.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>loop-inspector</artifactId>
  <description>A plugin that shows a running game in a browser.</description>

  <properties>
    <!-- Beside the example plugins, for the demo and the benchmark to find. -->
    <drop-in.folder>${project.basedir}/../../examples/target/plugins</drop-in.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <version>${auto-service.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- These two are packed into the jar, so a game does not inherit them. -->
    <dependency>
      <groupId>org.json</groupId>
      <artifactId>json</artifactId>
      <version>${json.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>uplot</artifactId>
      <version>${uplot.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>com.google.auto.service</groupId>
              <artifactId>auto-service</artifactId>
              <version>${auto-service.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <release combine.self="override"/>
              <source>8</source>
              <target>8</target>
              <compilerArgs combine.children="append">
                <arg>-Xlint:-options</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.loopsmith.inspector</Automatic-Module-Name>
            </manifestEntries>
          </archive>
          <!-- Or a second build would pack the libraries into the jar that has them. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>org.json</pattern>
                  <shadedPattern>dev.loopsmith.inspector.json</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>org.json:json</artifact>
                  <includes>org/**</includes>
                </filter>
                <filter>
                  <artifact>org.webjars.npm:uplot</artifact>
                  <includes>
                    <include>**/LICENSE</include>
                    <include>**/uPlot.iife.min.js</include>
                    <include>**/uPlot.min.css</include>
                  </includes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>drop-in</id>
            <phase>package</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${drop-in.folder}</outputDirectory>
              <resources>
                <resource>
                  <directory>${project.build.directory}</directory>
                  <includes>
                    <include>${project.artifactId}.jar</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
