# A build on Kubernetes with KubeRay 1.6 or newer. Push the image of deploy/Dockerfile to your registry, then:
#   kubectl create configmap haywright --from-file=config.yaml
#   kubectl create secret generic haywright --from-env-file=secrets.env   # AWS_* and the endpoint's key
#   kubectl apply -f deploy/rayjob.yaml
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: haywright
spec:
  entrypoint: >-
    haywright build /config/config.yaml --out s3://YOUR_BUCKET/run --address auto
    --set run.gpus=2 --set run.wait_s=1800
  shutdownAfterJobFinishes: true
  backoffLimit: 2 # each retry resumes
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: { mode: token } # KubeRay makes the token, and gives it to every pod
    headGroupSpec:
      rayStartParams: { num-cpus: "0" }
      template:
        spec:
          containers:
            - name: head
              image: YOUR_REGISTRY/haywright:0.1.0
              envFrom: [{ secretRef: { name: haywright } }]
              resources: { limits: { cpu: 4, memory: 16Gi } }
              volumeMounts: [{ name: config, mountPath: /config }]
          volumes: [{ name: config, configMap: { name: haywright } }]
    workerGroupSpecs:
      - groupName: gpu
        # To scale from zero, set replicas and minReplicas to 0, and add `enableInTreeAutoscaling: true` above.
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: worker
                image: YOUR_REGISTRY/haywright:0.1.0
                envFrom: [{ secretRef: { name: haywright } }]
                resources: { limits: { cpu: 16, memory: 64Gi, nvidia.com/gpu: 1 } }
                volumeMounts: [{ name: shm, mountPath: /dev/shm }]
            volumes: [{ name: shm, emptyDir: { medium: Memory } }] # for Ray's objects and vLLM's processes
